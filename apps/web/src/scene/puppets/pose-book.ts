/** A built-in avatar's clips as tables of bone matrices, so that posing a puppet needs no skeleton and no mixer. */
import { ANIMATIONS } from '@wingyard/game';
import { type AnimationAction, AnimationClip, AnimationMixer, Matrix4, type Object3D, type Skeleton } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { ClipBlend } from '../clip-blend.ts';
import type { Model } from '../model.ts';
import { BONE_FLOATS, MAX_BONES, writeBone } from './pose-sheet.ts';

/** Blending two matrices shortens a limb that has turned between them. At this rate, it is by under 1% in a run. */
const FRAMES_PER_S = 60;

interface Chapter {
  action: AnimationAction;
  durationS: number;
  /** Each is worked out when it is first needed, so that no frame pays for a whole clip. */
  frames: (Float32Array | null)[];
}

const blended = new Float32Array(MAX_BONES * BONE_FLOATS);
const matrix = new Matrix4();

export class PoseBook {
  private readonly dummy: Object3D;
  private readonly skeleton: Skeleton;
  private readonly mixer: AnimationMixer;
  /** In the order of `ANIMATIONS`. */
  private readonly chapters: Chapter[];

  constructor({ scene, animations }: Model) {
    this.dummy = clone(scene);
    const skin = this.dummy.getObjectByProperty('isSkinnedMesh', true) as Object3D & { skeleton: Skeleton };
    this.skeleton = skin.skeleton;
    this.mixer = new AnimationMixer(this.dummy);
    this.chapters = ANIMATIONS.map((name) => {
      const clip = AnimationClip.findByName(animations, name) ?? new AnimationClip(name, 1, []);
      const frames = new Array(Math.ceil(clip.duration * FRAMES_PER_S) + 1).fill(null);
      return { action: this.mixer.clipAction(clip).play(), durationS: clip.duration, frames };
    });
  }

  /** Writes the bones of a figure that stands at `root`, turned about the vertical only. */
  write(blend: ClipBlend, root: Object3D, floats: Float32Array, at: number): void {
    const length = this.skeleton.bones.length * BONE_FLOATS;
    blended.fill(0);
    for (let clip = 0; clip < ANIMATIONS.length; clip++) {
      const weight = blend.weights[clip] as number;
      if (weight === 0) continue;
      const chapter = this.chapters[clip] as Chapter;
      const lastFrame = chapter.frames.length - 1;
      const place = (lastFrame * blend.timeAt(clip, chapter.durationS)) / chapter.durationS;
      const index = Math.min(Math.floor(place), lastFrame - 1);
      const before = this.frameOf(chapter, index);
      const after = this.frameOf(chapter, index + 1);
      const afterWeight = weight * (place - index);
      for (let each = 0; each < length; each++) {
        const value = (before[each] as number) * (weight - afterWeight) + (after[each] as number) * afterWeight;
        blended[each] = (blended[each] as number) + value;
      }
    }
    placeBones(length, root, floats, at);
  }

  private frameOf(chapter: Chapter, index: number): Float32Array {
    return chapter.frames[index] ?? this.record(chapter, index);
  }

  private record(chapter: Chapter, index: number): Float32Array {
    for (const { action } of this.chapters) action.weight = action === chapter.action ? 1 : 0;
    chapter.action.time = (chapter.durationS * index) / (chapter.frames.length - 1);
    this.mixer.update(0);
    this.dummy.updateMatrixWorld(true);
    const { bones, boneInverses } = this.skeleton;
    const frame = new Float32Array(bones.length * BONE_FLOATS);
    for (const [bone, { matrixWorld }] of bones.entries()) {
      matrix.multiplyMatrices(matrixWorld, boneInverses[bone] as Matrix4);
      writeBone(matrix.elements, frame, bone * BONE_FLOATS);
    }
    chapter.frames[index] = frame;
    return frame;
  }
}

/** Turns the blended bones by the root's yaw, and moves them to its place. */
function placeBones(length: number, { position, rotation }: Object3D, floats: Float32Array, at: number): void {
  const sin = Math.sin(rotation.y);
  const cos = Math.cos(rotation.y);
  for (let bone = 0; bone < length; bone += BONE_FLOATS) {
    for (let column = 0; column < 4; column++) {
      const from = bone + column;
      const x = blended[from] as number;
      const z = blended[from + 8] as number;
      const shift = column === 3 ? 1 : 0;
      floats[at + from] = cos * x + sin * z + shift * position.x;
      floats[at + from + 4] = (blended[from + 4] as number) + shift * position.y;
      floats[at + from + 8] = cos * z - sin * x + shift * position.z;
    }
  }
}
