// Printed pages and QR codes.
import jsQR from "jsqr";

import { expect } from "./test.js";

/** The facts of the PDF that the open dialog prints. */
export async function printed(page) {
  await expect(page.getByRole("dialog").getByRole("button", { name: "Print", exact: true })).toBeEnabled();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const [width, height] = pdf.match(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)/).slice(1).map(Math.round);
  return { pages: pdf.match(/\/Type \/Page\b/g).length, width, height, hasBitmap: pdf.includes("/Subtype /Image") };
}

/** What a camera reads in a screenshot of a code, by default the one on show. */
export async function scan(page, picture) {
  picture ??= await page.locator("svg.qr").screenshot();
  const { pixels, side } = await page.evaluate(async (bytes) => {
    const [bitmap, side] = [await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))])), 300];
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(bitmap, 0, 0, side, side);
    return { pixels: canvas.getImageData(0, 0, side, side).data.join(), side };
  }, picture.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side)?.data;
}

/** The first code on a page of the printout, read at 200 dpi on Letter, with whatever lies round it. */
export async function scanPrinted(page, index = 0) {
  await page.setViewportSize({ width: 1700, height: 2200 });
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator(".printout > div > svg").nth(index);
  await sheet.evaluate((sheet) => sheet.scrollIntoView());
  const { x, y, width } = await sheet.locator(".code").first().boundingBox();
  const picture = await page.screenshot({ clip: { x: x - 15, y: y - 15, width: width + 30, height: width + 30 } });
  await page.emulateMedia({ media: null });
  return scan(page, picture);
}
