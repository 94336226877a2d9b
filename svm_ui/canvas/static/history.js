// Undo and redo travel in the same queue as the gestures that they undo.
import { post } from "./channel.js";

export const undo = () => post("history", { action: "undo" });
export const redo = () => post("history", { action: "redo" });

export const isTyping = () =>
  document.activeElement?.matches("textarea, canvas, td, input:not([type=range], [type=checkbox], [role=combobox])");

window.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping() || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
