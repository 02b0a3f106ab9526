/** Ways to hand text to the user. All of them work on plain HTTP too. */

import { textOf } from '../text/index.ts';
import { toast } from './messages.tsx';

export function download(fileName: string, content: string, type = 'application/yaml'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function copyBySelection(words: string): boolean {
  const focused = document.activeElement;
  const area = document.createElement('textarea');
  area.value = words;
  area.readOnly = true;
  area.className = 'visually-hidden';
  // Outside an open dialog, nothing can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and says whether it worked. */
export async function copy(words: string): Promise<void> {
  const t = textOf('ui');
  let copied = true;
  try {
    await navigator.clipboard.writeText(words);
  } catch {
    copied = copyBySelection(words);
  }
  if (copied) toast(t.copied);
  else toast(t.notCopied, 'error');
}

export const canShare = (): boolean => 'share' in navigator;

/** Opens the device's share sheet, or copies where there is none. */
export async function share(content: { title?: string; text?: string; url?: string }): Promise<void> {
  try {
    await navigator.share(content);
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed) await copy([content.text, content.url].filter(Boolean).join('\n'));
  }
}
