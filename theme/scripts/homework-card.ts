/** Adds the QR code to each `homework` block. Only the browser knows the site's full address. */

import { find } from "./site/dom";
import { loadMessages } from "./site/messages";
import { qrCode } from "./site/share";

loadMessages().then(() => {
  for (const card of document.querySelectorAll(".homework-card")) {
    const code = qrCode(find<HTMLAnchorElement>("a.primary", card).href);
    if (code) find(".homework-code", card).append(code);
  }
});
