/** Works out what happens in a world by comparing its view from frame to frame. It knows no scene and no sound. */
import { PAINTS } from '@wingyard/art/catalog';
import {
  type PlayerView,
  type PropView,
  SEA_LEVEL_M,
  type Terrain,
  type Vec3,
  type VehicleView,
  type WorldView,
  type Wreck,
} from '@wingyard/game';
import { Happening, type HappeningKind, type Witness } from './happening.ts';
import { PropTrack } from './prop-track.ts';
import { Surfaces } from './surface.ts';
import type { TrackContext } from './track.ts';
import { VehicleTrack } from './vehicle-track.ts';
import { WalkerTrack } from './walker-track.ts';

/** After a frame this long, as in a hidden tab, what has changed is old news. */
const LONGEST_FRAME_S = 0.4;
/** How long the view takes to catch up after that, or after the link was down. */
const SETTLE_S = 0.5;
const MAX_WRECKS_A_FRAME = 8;

export class Lookout implements TrackContext {
  readonly view: WorldView;
  readonly surfaces: Surfaces;
  dt = 0;
  isSteady = false;
  readonly stop: () => void;
  private readonly witness: Witness;
  private readonly happening = new Happening();
  private readonly walkers = new WeakMap<PlayerView, WalkerTrack>();
  private readonly vehicles = new WeakMap<VehicleView, VehicleTrack>();
  private readonly props = new WeakMap<PropView, PropTrack>();
  private readonly wrecks: Wreck[] = [];
  private me: PlayerView | null = null;
  private driven: VehicleView | undefined;
  /** The vehicle whose crash was predicted, and so must not be shown again. */
  private foreseen: number | null = null;
  private unsettledS = SETTLE_S;
  private isBuilding = false;

  /** New ground needs a new lookout. */
  constructor(view: WorldView, terrain: Terrain, witness: Witness) {
    this.view = view;
    this.surfaces = new Surfaces(view, terrain);
    this.witness = witness;
    this.stop = view.onWreck((wreck) => {
      if (this.wrecks.length < MAX_WRECKS_A_FRAME) this.wrecks.push(wreck);
    });
  }

  /** Call once a frame, after the view has advanced. A builder is told nothing. */
  update(isBuilding: boolean, dt: number): void {
    const { view } = this;
    const isCutOff = view.connection !== 'online' || view.stalled;
    const isUpset = isCutOff || isBuilding || view.me !== this.me || dt > LONGEST_FRAME_S;
    this.unsettledS = isUpset ? SETTLE_S : Math.max(0, this.unsettledS - dt);
    this.isSteady = this.unsettledS === 0;
    this.isBuilding = isBuilding;
    this.me = view.me;
    this.dt = dt;

    if (view.me) this.followPlayer(view.me);
    view.players.forEach(this.followPlayer);
    view.vehicles.forEach(this.followVehicle);
    view.props.forEach(this.followProp);
    this.foreseeCrash();
    for (let wreck = this.wrecks.shift(); wreck; wreck = this.wrecks.shift()) {
      if (wreck.vehicle === this.foreseen) this.foreseen = null;
      else this.reportWreck(wreck);
    }
  }

  report(kind: HappeningKind, place: Readonly<Vec3>, strength: number, scale: number): void {
    if (!this.isSteady) return;
    const { happening } = this;
    happening.kind = kind;
    happening.position.set(place[0], Math.max(SEA_LEVEL_M, place[1]), place[2]);
    happening.surface = this.surfaces.at(place);
    happening.strength = strength;
    happening.scale = scale;
    this.witness.notice(happening);
  }

  private readonly followPlayer = (player: PlayerView): void => {
    let track = this.walkers.get(player);
    if (!track) {
      track = new WalkerTrack(player);
      this.walkers.set(player, track);
      this.report('arrive', player.position, 1, 1);
    }
    track.advance(this);
  };

  private readonly followVehicle = (vehicle: VehicleView): void => {
    let track = this.vehicles.get(vehicle);
    if (!track) {
      track = new VehicleTrack(vehicle);
      this.vehicles.set(vehicle, track);
    }
    track.advance(this);
    if (!this.isBuilding) this.witness.follow(track);
  };

  private readonly followProp = (prop: PropView): void => {
    let track = this.props.get(prop);
    if (!track) {
      track = new PropTrack(prop);
      this.props.set(prop, track);
    }
    track.advance(this);
  };

  /** A driver is thrown out a round trip before the authority's word comes, and only a crash does that. */
  private foreseeCrash(): void {
    const { driven, me } = this;
    if (driven && me?.vehicle === null && me.animation === 'death') {
      const { id, position, scale, tint } = driven;
      this.foreseen = id;
      this.reportWreck({ vehicle: id, crashed: true, position, scale, tint });
    }
    const vehicle = me?.vehicle ? this.view.vehicles.get(me.vehicle) : undefined;
    this.driven = vehicle && vehicle.driver === me?.id ? vehicle : undefined;
  }

  private reportWreck({ vehicle, crashed, position, scale, tint }: Wreck): void {
    const crash = position[1] < SEA_LEVEL_M ? 'ditch' : 'crash';
    this.happening.paint = tint ?? (PAINTS[vehicle % PAINTS.length] as number);
    this.report(crashed ? crash : 'sink', position, 1, scale);
  }
}
