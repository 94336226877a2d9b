// Choosing a point or a cell, or placing a handle, without changing the data.
import { Pointer } from "./pointer.js";

export class Picker extends Pointer {
  constructor(figure) {
    super(figure, "N and P select, and arrows move.");
  }

  get roles() {
    return [this.actions.role];
  }

  mover() {
    return this.actions.handle;
  }

  select(target) {
    const { pick, cells } = this.actions;
    this.selected = target;
    if (pick || cells) this.figure.host.send(cells?.[target.id] ?? { ...pick, value: target?.id ?? null });
  }

  click({ hit, start }) {
    const { handle, cells } = this.actions;
    if (!handle) this.select(cells ? this.find(start, Infinity) : hit);
    else if (!hit) this.figure.host.send({ ...handle, point: this.find(start, Infinity).id, ...this.coordinates(start) });
    this.selected = null; // the server rings what was picked
  }
}
