/** Pixels to a unit of the SVG, so that charts stay sharp on dense screens and on paper. */
export const ZOOM = 2;
