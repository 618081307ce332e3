import { escaped } from "../../policies/evaluation/pipeline-commands";

/** Characters that steer a terminal, end a line, turn the text around, or are not allowed in XML. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Makes text from a file safe to show on one line. The escapes that it writes are also those of JSON. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, escaped);
