import axe from 'axe-core';

export async function seriousViolations(board) {
  const page = board.frame.locator('body');
  await (await (await page.elementHandle()).ownerFrame()).evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`);
}
