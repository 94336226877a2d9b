// Streamlit calls update() with the same node whenever a part's data or the theme changes.
import { Channel, Interrupter, Invitation } from "./channel.js";
import { Figure } from "./figure.js";
import { loadPlotly } from "./plotly.js";
import { Slider } from "./slider.js";

const KINDS = { channel: Channel, figure: Figure, interrupter: Interrupter, invitation: Invitation, slider: Slider };
const mounted = new Map();

export function update(part, plotlyPath) {
  loadPlotly(plotlyPath);
  const node = part.parentElement;
  if (!node.isConnected) return;
  if (mounted.get(node)?.target !== part.data.target) {
    mounted.get(node)?.instance.dispose();
    const instance = new KINDS[part.data.kind](node, part.data.target);
    mounted.set(node, { target: part.data.target, instance });
  }
  mounted.get(node).instance.update(part.data, part);
}

export function sweep() {
  for (const [node, { instance }] of mounted) {
    if (node.isConnected) continue;
    instance.dispose();
    mounted.delete(node);
  }
}
