/** All that needs three.js. It is fetched only where WebGL works. */
export { listenToPointers } from "./gestures";
export { Stage } from "./stage";
