import { liveDemo, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

async function openDemo(page, path, name) {
  await open(page, `x/react-date-pickers/${path}/`);
  return (await liveDemo(page, name)).locator('.vt-stage');
}

/** A click during the transition is tried again after a scroll, which flips the popup from under it. */
async function openPopup(demo) {
  await demo.getByRole('button', { name: /Choose (date|range)/ }).click();
  const paper = demo.page().locator('.MuiPickerPopper-paper');
  await expect(paper).toHaveCSS('opacity', '1');
  await expect(paper).toHaveCSS('transform', 'none');
}

test('a date is picked from the calendar', async ({ page }) => {
  const demo = await openDemo(page, 'date-picker', 'DeliveryDate');
  await openPopup(demo);
  await page.getByRole('dialog').getByRole('gridcell', { name: '27' }).click();
  await expect(demo).toContainText('Arrives on a Friday');
});

test('a typed date that breaks a rule is explained', async ({ page }) => {
  const demo = await openDemo(page, 'validation', 'ErrorMessages');
  await demo.getByRole('spinbutton', { name: 'Day' }).click();
  await page.keyboard.type('21');
  await expect(demo).toContainText("We don't deliver on weekends.");
});

test('Cancel undoes a change, and dismissing the popup accepts it', async ({ page }) => {
  const demo = await openDemo(page, 'lifecycle', 'CallbackLog');
  const log = demo.getByRole('log');
  async function chooseDay() {
    await openPopup(demo);
    await page.getByRole('dialog').getByRole('gridcell', { name: '20' }).click();
  }
  await chooseDay();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(log).toContainText('onChange Jun 18, 10:00');
  await expect(log).not.toContainText('onAccept');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await chooseDay();
  await page.keyboard.press('Escape');
  await expect(log).toContainText('onAccept Jun 20, 10:00');
});

test('a time shown in Oslo is stored in UTC', async ({ page }) => {
  const demo = await openDemo(page, 'timezone', 'StoredInUtc');
  await demo.getByRole('spinbutton', { name: 'Hours' }).click();
  await page.keyboard.press('ArrowUp');
  await expect(demo).toContainText('Stored: 2025-06-18T08:00:00Z');

  // The field has no value after the `0`.
  await demo.getByRole('spinbutton', { name: 'Month' }).click();
  await page.keyboard.type('07');
  await expect(demo).toContainText('Stored: 2025-07-18T08:00:00Z');
});

test('a shortcut names the range that it sets', async ({ page, expectErrors }) => {
  expectErrors(/Missing license key/);
  const demo = await openDemo(page, 'shortcuts', 'ReportRange');
  await openPopup(demo);
  await page.getByRole('button', { name: 'Last month' }).click();
  await expect(demo.locator('input')).toHaveValue('05/01/2025 – 05/31/2025');
  await expect(demo.locator('label')).toHaveText('Last month');
});

test('a Jalali day is an ordinary date', async ({ page }) => {
  const demo = await openDemo(page, 'calendar-systems', 'JalaliCalendar');
  await demo.getByRole('gridcell', { name: '13', exact: true }).click();
  await expect(demo.getByRole('status')).toHaveText('April 2, 2025');
});

test('a range has room to spare in its field, for a wider font', async ({ page, expectErrors }) => {
  expectErrors(/Missing license key/);
  for (const [path, name] of [
    ['date-range-picker', 'CabinStay'],
    ['date-range-picker', 'WeekendRental'],
    ['shortcuts', 'ReportRange'],
  ]) {
    const sections = (await openDemo(page, path, name)).locator('.MuiPickersSectionList-root');
    const room = await sections.evaluate(
      (list) =>
        list.getBoundingClientRect().right - list.lastElementChild.getBoundingClientRect().right,
    );
    expect(room, name).toBeGreaterThan(20);
  }
});
