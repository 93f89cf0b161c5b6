import type { Terrain, WorldView } from '@wingyard/game';
import { Box3, Vector3 } from 'three';
import { BlobShadows } from './blob-shadows.ts';
import type { StaticObjects } from './static-objects.ts';

const RANGE_M = 40;
/** The player may go this far before the props in range are looked for again. */
const SLACK_M = 5;
/** A blob's width, as a share of its prop's. Much of it is hidden under the prop. */
const SPREAD = 1.5;

const area = new Box3();
const foot = new Vector3();

/** Where there is no shadow map, a blob under each nearby prop. They are laid again only when something has moved. */
export class PropBlobs {
  private readonly blobs = new BlobShadows();
  readonly root = this.blobs.root;
  private readonly centre = new Vector3();
  private revision: number | null = null;

  update(objects: StaticObjects, centre: Vector3, terrain: Terrain, { sweepBall }: WorldView): void {
    if (objects.revision === this.revision && centre.distanceTo(this.centre) < SLACK_M) return;
    this.revision = objects.revision;
    this.centre.copy(centre);
    this.blobs.clear();
    objects.forEachPropIn(area.set(centre, centre).expandByScalar(RANGE_M), (box, { family, scale }) => {
      box.getCenter(foot).setY(box.min.y);
      this.blobs.addBelow(foot, terrain, sweepBall, SPREAD * scale * 2 * family.shape.box.max.x);
    });
  }

  clear(): void {
    this.blobs.clear();
    this.revision = null;
  }
}
