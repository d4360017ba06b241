// The way into the room, which every screen of the table shows for latecomers.

import { el } from "../dom.js";
import { tr } from "../speech.js";

/** @param {Invitation} view */
export function invitation({ code, address, qr }) {
  const where = address
    ? tr("Scan, or open {address}", { address })
    : tr("Start the party with --lan to invite phones.");
  return el(
    "div",
    "way-in",
    qr && el("img", { src: qr, alt: tr("QR code of this room's address") }),
    el("div", "", el("small", "", tr("Room code")), el("b", "", code), el("p", "", where)),
  );
}
