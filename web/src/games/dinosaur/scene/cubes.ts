/** The die and the boulders, whose faces are cells of one painted strip. */
import { type BufferGeometry, PlaneGeometry, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { BOULDER_CELLS, LETTERS_ACROSS, STONE_VARIANTS, scatter } from "./textures";

/** Faces are numbered +x, -x, +y, -y, +z, -z. */
export const TOP_FACE = 2;

export function normalOf(face: number): Vector3 {
  return new Vector3().setComponent(face >> 1, face % 2 ? -1 : 1);
}

/** The axes that run across and up a face's picture. */
const axesOf = (face: number) => [face < 2 ? 2 : 0, face >> 1 === 1 ? 2 : 1] as const;

/** A cube of edge 1 whose faces show these cells of a strip. */
export function cubeShape(
  cells: readonly number[],
  stripLength: number,
  rounding: number,
): BufferGeometry {
  const shape = new RoundedBoxGeometry(1, 1, 1, 1, rounding);
  const [position, uv] = [shape.getAttribute("position"), shape.getAttribute("uv")];
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const face = Math.floor(vertex / (uv.count / 6));
    const [across = 0, up = 0] = axesOf(face).map(
      (axis) => 0.5 + position.getComponent(vertex, axis) * 0.98,
    );
    uv.setXY(vertex, ((cells[face] ?? 0) + across) / stripLength, up);
  }
  return shape;
}

/** Hints, the menu and the log name boulders, so each face has the letter in a free corner. */
function engraving(boulder: number, face: number): BufferGeometry {
  const shape = new PlaneGeometry(0.2, 0.2).toNonIndexed();
  const uv = shape.getAttribute("uv");
  const [column, row] = [boulder % LETTERS_ACROSS, Math.floor(boulder / LETTERS_ACROSS)];
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const across = (column + uv.getX(vertex)) / LETTERS_ACROSS;
    const down = (row + 1 - uv.getY(vertex)) / LETTERS_ACROSS;
    uv.setXY(vertex, (BOULDER_CELLS - 1 + across) / BOULDER_CELLS, 1 - down);
  }
  const [across, up] = axesOf(face);
  const corner = normalOf(face)
    .multiplyScalar(0.503)
    .setComponent(across, -0.3)
    .setComponent(up, 0.3);
  return shape.lookAt(normalOf(face)).translate(...corner.toArray());
}

export function boulderShape(
  boulder: number,
  bones: readonly boolean[],
  rounding: number,
): BufferGeometry {
  const between = scatter(boulder * 10);
  const cells = bones.map(
    (bone) => Math.floor(between(0, STONE_VARIANTS)) + (bone ? STONE_VARIANTS : 0),
  );
  const letters = bones.map((_, face) => engraving(boulder, face));
  return mergeGeometries([cubeShape(cells, BOULDER_CELLS, rounding), ...letters]);
}
