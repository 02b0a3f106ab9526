/** Evenings, nights and backups as files, on their way out. */
import type { Book } from '../../../../slate/evening/book.ts';
import { contentsOf } from '../../../../slate/evening/book.ts';
import { bundleText, nightBundle } from '../../../../slate/files/bundle.ts';
import { recordOfBook } from '../../../../slate/files/record.ts';
import { type Night, tableNumber } from '../../../../slate/night/night.ts';
import { textOf } from '../../../text/index.ts';
import { download } from '../../../ui/index.ts';
import { dayOf } from '../dates.ts';
import { books, currentClub, nights } from './shelves.ts';

const JSON_TYPE = 'application/json';

export const exportBook = (book: Book): void =>
  download(`ramser-${contentsOf(book).date}${book.night ? `-${tableNumber(book)}` : ''}.yaml`, recordOfBook(book));

/** `from` names the file after a table. With `pen`, whoever opens the file writes that table from then on. */
export function exportNight(night: Night, from?: Book, pen = false): void {
  const t = textOf('slate');
  const name = ['ramser', night.date, ...(from ? [t.tableFile, tableNumber(from)] : [t.nightFile])].join('-');
  download(`${name}.json`, bundleText(nightBundle(night, books.all(), pen ? from : undefined)), JSON_TYPE);
}

export function backUp(): void {
  const text = bundleText({ club: currentClub(), nights: nights.all(), books: books.all(), penFor: null });
  download(`ramser-${textOf('slate').backupFile}-${dayOf(new Date())}.json`, text, JSON_TYPE);
}
