// An image or a video with an SVG overlay, whose coordinates run from 0 to 1 across the frame.

import { createElement, createSvgElement, setChildren } from "./dom.js";

export function createOverlayView(media) {
  const shapeGroup = createSvgElement("g");
  // The overlay is letterboxed exactly as `media` is, so they align at any aspect ratio.
  const overlay = createSvgElement("svg", { "aria-hidden": "true" }, shapeGroup);
  const resizeOverlay = () => {
    const width = media.naturalWidth ?? media.videoWidth;
    const height = media.naturalHeight ?? media.videoHeight;
    overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    shapeGroup.setAttribute("transform", `scale(${width} ${height})`);
  };
  for (const eventType of ["load", "resize"]) media.addEventListener(eventType, resizeOverlay);
  return {
    element: createElement("div", { class: "overlay-view" }, media, overlay),
    drawShapes: (...shapes) => setChildren(shapeGroup, ...shapes),
    getFramePoint(event) {
      const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(shapeGroup.getScreenCTM().inverse());
      return [point.x, point.y].map((value) => Number(Math.min(Math.max(value, 0), 1).toFixed(3)));
    },
  };
}

export const createBoxShape = ([x1, y1, x2, y2]) =>
  createSvgElement("rect", { class: "bounding-box", x: x1, y: y1, width: x2 - x1, height: y2 - y1 });

export const createMaskShape = (points) => createSvgElement("polygon", { class: "mask", points: points.join(" ") });
