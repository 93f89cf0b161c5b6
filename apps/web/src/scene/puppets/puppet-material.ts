/** Teaches one of Three's materials to pose each instance from its row of the pose sheet. */
import type { IUniform, Material } from 'three';
import { PAINT_TEXEL, type PoseSheet } from './pose-sheet.ts';

/** For each vertex: two bones, the second's share, and 1 if it takes the puppet's paint. */
export const STRINGS = 'strings';

const DECLARATIONS = /* glsl */ `
uniform highp sampler2D poseSheet;
uniform int firstRow;
attribute vec4 ${STRINGS};

vec4 poseTexel(int texel) {
  return texelFetch(poseSheet, ivec2(texel, firstRow + gl_InstanceID), 0);
}

mat3x4 poseOf(float bone) {
  int texel = 3 * int(bone);
  return mat3x4(poseTexel(texel), poseTexel(texel + 1), poseTexel(texel + 2));
}

void main() {
  mat3x4 pose = poseOf(${STRINGS}.x);
  if (${STRINGS}.z > 0.0) pose += (poseOf(${STRINGS}.y) - pose) * ${STRINGS}.z;
`;

const PAINT = /* glsl */ `
#ifdef USE_COLOR
  if (${STRINGS}.w > 0.0) vColor.rgb *= poseTexel(${PAINT_TEXEL}).rgb;
#endif
`;

export function poseFromSheet<Kind extends Material>(material: Kind, sheet: PoseSheet, firstRow: IUniform): Kind {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.poseSheet = sheet.uniform;
    shader.uniforms.firstRow = firstRow;
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', DECLARATIONS)
      .replace('#include <color_vertex>', `$&${PAINT}`)
      .replace('#include <skinnormal_vertex>', 'objectNormal = vec4(objectNormal, 0.0) * pose;')
      .replace('#include <skinning_vertex>', 'transformed = vec4(transformed, 1.0) * pose;');
  };
  return material;
}
