// Choosing a point or a cell, or placing a handle, without changing the data.
import { Pointer } from "./pointer.js";

export class Picker extends Pointer {
  get roles() {
    return [this.figure.data.picker];
  }

  canDrag({ trace }) {
    return trace.meta === "handle";
  }

  click({ hit, start }) {
    const { picker } = this.figure.data;
    if (picker === "points") this.send({ action: "select", id: hit?.id ?? 0 });
    else if (picker === "cell") this.send({ action: "select", id: this.find(start, Infinity).id });
    else if (!hit) this.send({ action: "handle", id: this.find(start, Infinity).id, ...this.coordinates(start) });
  }
}
