import { TextLayout } from "../../cli/output/text";

const layoutOf = (isTTY: boolean, hasColours: boolean) =>
  new TextLayout({ isTTY, columns: 20, hasColors: () => hasColours } as NodeJS.WriteStream);

test("only a terminal that takes colour gets it", () => {
  expect(layoutOf(true, true).styled("red", "a")).toBe("\u001b[31ma\u001b[39m");
  expect(layoutOf(true, false).styled("red", "a")).toBe("a");
  expect(layoutOf(false, true).styled("red", "a")).toBe("a");
});

test("only a terminal gets wrapped lines", () => {
  const text = "one two three four five six";
  expect([...layoutOf(true, true).paragraph(2, text)]).toEqual(["  one two three four", "  five six"]);
  expect([...layoutOf(false, false).paragraph(2, text)]).toEqual([`  ${text}`]);
});
