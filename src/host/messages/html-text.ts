import { compile, type FormatCallback } from "html-to-text";

const cell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  builder.addLiteral("\t");
};

const line = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** Keeps what the reader relies on: numbered lists, a table's rows and cells, and the marks of quotation. */
export const htmlText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  formatters: { cell },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    ...["img", "s", "strike", "del", "title"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: "tr", format: "block", options: line },
    ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
    ...["td > p", "td > div", "th > p"].map((selector) => ({ selector, format: "inline" })),
    { selector: "p.MsoNormal", format: "paragraph", options: line },
  ],
});
