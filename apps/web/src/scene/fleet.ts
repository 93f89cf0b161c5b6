import type { Asset, Vec3, VehicleView } from '@wingyard/game';
import { Group, Vector3 } from 'three';
import type { ModelLibrary } from './model-library.ts';
import { Theatre } from './puppets/theatre.ts';
import { QUALITIES } from './quality.ts';
import { SoloBudget } from './solo-budget.ts';
import { VehicleFigure } from './vehicle-figure.ts';

/** Of what uploaded avatars may cost. */
const UPLOAD_SHARE = 1 / 3;
const ORIGIN: Readonly<Vec3> = [0, 0, 0];

/** Keeps one figure for each vehicle in view, from its current state alone. */
export class Fleet {
  readonly root = new Group();
  readonly figures = new Map<number, VehicleFigure>();
  quality = QUALITIES.high;
  private readonly library: ModelLibrary;
  private readonly theatre: Theatre;
  private readonly solos = new SoloBudget<VehicleFigure>();
  private readonly centre = new Vector3();

  constructor(library: ModelLibrary, theatre = new Theatre()) {
    this.library = library;
    this.theatre = theatre;
  }

  /** Of the uploaded vehicles, those nearest to `centre` are drawn as themselves. */
  update(
    vehicles: ReadonlyMap<number, VehicleView>,
    dt: number,
    uploads: ReadonlyMap<string, Asset>,
    centre = ORIGIN,
  ): void {
    for (const figure of this.figures.values()) {
      if (figure.isOf(vehicles.get(figure.id))) continue;
      figure.dispose();
      this.figures.delete(figure.id);
    }
    this.centre.fromArray(centre);
    for (const vehicle of vehicles.values()) {
      const figure = this.figures.get(vehicle.id) ?? this.add(vehicle);
      figure.follow(vehicle, dt);
      this.cast(figure, vehicle.model ? uploads.get(vehicle.model) : undefined);
    }
    this.solos.settle(this.quality, UPLOAD_SHARE, this.show);
  }

  clear(): void {
    for (const figure of this.figures.values()) figure.dispose();
    this.figures.clear();
  }

  /** A vehicle can outlast its upload, and is then drawn as the built-in one. */
  private cast(figure: VehicleFigure, upload: Asset | undefined): void {
    if (upload) {
      figure.wanted = this.library.upload(upload);
      figure.distanceM = figure.root.position.distanceTo(this.centre);
      this.solos.ask(figure);
    } else {
      figure.isSolo = false;
      this.show(figure);
    }
  }

  private readonly show = (figure: VehicleFigure): void => {
    const builtIn = figure.isSolo ? null : this.library.vehicle(figure.kind);
    const troupe = builtIn && this.theatre.troupeOf(builtIn, figure.frozen ? 'frozen' : 'solid');
    figure.show(figure.isSolo ? figure.wanted : builtIn, troupe);
  };

  private add(vehicle: VehicleView): VehicleFigure {
    const figure = new VehicleFigure(vehicle);
    this.figures.set(vehicle.id, figure);
    this.root.add(figure.root);
    return figure;
  }
}
