/** Builds a figure from coloured parts as one mesh, which costs one draw call. */
import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  Mesh,
  MeshLambertMaterial,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Part = readonly [shape: BufferGeometry, colour: ColorRepresentation];
export type Figure = Mesh<BufferGeometry, MeshLambertMaterial>;

export function figure(parts: readonly Part[], { faceted = false } = {}): Figure {
  const shapes = parts.map(([shape, colour]) => {
    const loose = shape.index ? shape.toNonIndexed() : shape;
    loose.deleteAttribute("uv");
    if (faceted) loose.computeVertexNormals();
    const { count } = loose.getAttribute("position");
    const colours = new Float32Array(count * 3);
    const tint = new Color(colour);
    for (let vertex = 0; vertex < count; vertex++) tint.toArray(colours, vertex * 3);
    return loose.setAttribute("color", new BufferAttribute(colours, 3));
  });
  const mesh = new Mesh(mergeGeometries(shapes), new MeshLambertMaterial({ vertexColors: true }));
  mesh.castShadow = true;
  return mesh;
}
