// Choosing a point, or placing a handle, without changing the data.
import { Pointer } from "./pointer.js";

export class Picker extends Pointer {
  get roles() {
    return [this.figure.data.picker];
  }

  canDrag({ trace }) {
    return trace.meta === "handle";
  }

  click({ hit, start }) {
    if (this.figure.data.picker === "points") this.send({ action: "select", id: hit?.id ?? 0 });
    else if (!hit) this.send({ action: "handle", id: this.find(start, Infinity).id, ...this.coordinates(start) });
  }
}
