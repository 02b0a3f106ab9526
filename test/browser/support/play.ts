import type { Page } from 'playwright-core';

/** Bets the minimum and stands on whatever comes, until the next bets are open. In English. */
export async function playBlackjackDeal(page: Page): Promise<void> {
  const dock = page.locator('[data-dock]');
  const deal = dock.getByRole('button', { name: /^(Deal|Ready)\b/ }).first();
  const answer = dock.getByRole('button', { name: /^(Stand|Decline|No insurance|Cash)/ });
  const result = page.getByText(/^You (win|lose|break even)/).first();
  await deal.click();
  for (;;) {
    await answer.or(result).first().waitFor();
    if (await result.isVisible()) return;
    await answer.click({ timeout: 2000 }).catch(() => {});
  }
}
