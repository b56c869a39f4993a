import axe from 'axe-core';

export async function seriousViolations(board) {
  const page = board.frame.locator('body');
  const frame = await (await page.elementHandle()).ownerFrame();
  if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`);
}
