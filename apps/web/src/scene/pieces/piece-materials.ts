/** The materials that take their vertices from the atlas. */
import { MeshDepthMaterial, MeshLambertMaterial, type WebGLProgramParametersWithUniforms } from 'three';
import { CORNERS_PER_ROW, type PieceAtlas } from './piece-atlas.ts';
import { SURFACES } from './piece-form.ts';

/** `position.x` only numbers the corners. Those past an instance's last all fall on one point, and draw nothing. */
const READ_CORNER = `
uniform highp sampler2D atlas;
attribute vec2 cornerRange;
void main() {
  int corner = int(cornerRange.x + (position.x < cornerRange.y ? position.x : 0.0));
  ivec2 texel = ivec2(corner % ${CORNERS_PER_ROW} * 2, corner / ${CORNERS_PER_ROW});
  vec4 place = texelFetch(atlas, texel, 0);
  vec4 look = texelFetch(atlas, texel + ivec2(1, 0), 0);
  vec3 position = place.xyz;
  vec3 normal = look.xyz;`;

const COLOR_CORNER = `
  #include <color_vertex>
  vec3 root = vec3((ivec3(look.w) >> ivec3(16, 8, 0)) & 255) / 255.0;
  vColor.rgb = root * root * (int(place.w) == ${SURFACES.paint} ? vColor.rgb : vec3(1.0));
  vGlow = float(int(place.w) == ${SURFACES.glow});`;

const GLOW = `
  totalEmissiveRadiance += vGlow * diffuseColor.rgb;
  diffuseColor.rgb *= 1.0 - 0.8 * vGlow;`;

export interface PieceMaterials {
  picture: MeshLambertMaterial;
  shadow: MeshDepthMaterial;
}

export function createPieceMaterials(atlas: PieceAtlas): PieceMaterials {
  const readFromAtlas = (shader: WebGLProgramParametersWithUniforms) => {
    shader.uniforms.atlas = atlas.uniform;
    shader.vertexShader = shader.vertexShader.replace('void main() {', READ_CORNER);
  };
  const picture = new MeshLambertMaterial();
  picture.onBeforeCompile = (shader) => {
    readFromAtlas(shader);
    const { vertexShader, fragmentShader } = shader;
    shader.vertexShader = `varying float vGlow;\n${vertexShader.replace('#include <color_vertex>', COLOR_CORNER)}`;
    shader.fragmentShader = `varying float vGlow;\n${fragmentShader.replace('#include <emissivemap_fragment>', GLOW)}`;
  };
  const shadow = new MeshDepthMaterial();
  shadow.onBeforeCompile = readFromAtlas;
  return { picture, shadow };
}
