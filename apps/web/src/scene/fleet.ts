import type { Asset, VehicleView } from '@wingyard/game';
import { Group } from 'three';
import type { Model, ModelLibrary } from './model-library.ts';
import { VehicleFigure } from './vehicle-figure.ts';

/** Keeps one figure for each vehicle in view, from its current state alone. */
export class Fleet {
  readonly root = new Group();
  readonly figures = new Map<number, VehicleFigure>();
  private readonly library: ModelLibrary;

  constructor(library: ModelLibrary) {
    this.library = library;
  }

  update(vehicles: ReadonlyMap<number, VehicleView>, dt: number, uploads: ReadonlyMap<string, Asset>): void {
    for (const figure of this.figures.values()) {
      if (figure.isOf(vehicles.get(figure.id))) continue;
      figure.dispose();
      this.figures.delete(figure.id);
    }
    for (const vehicle of vehicles.values()) {
      const figure = this.figures.get(vehicle.id) ?? this.add(vehicle);
      figure.show(vehicle, this.modelOf(vehicle, uploads), dt);
    }
  }

  clear(): void {
    for (const figure of this.figures.values()) figure.dispose();
    this.figures.clear();
  }

  /** A vehicle can outlast its upload, and is then drawn as the built-in one. */
  private modelOf({ kind, model }: VehicleView, uploads: ReadonlyMap<string, Asset>): Model | null {
    const upload = model ? uploads.get(model) : undefined;
    return upload ? this.library.upload(upload) : this.library.vehicle(kind);
  }

  private add(vehicle: VehicleView): VehicleFigure {
    const figure = new VehicleFigure(vehicle);
    this.figures.set(vehicle.id, figure);
    this.root.add(figure.root);
    return figure;
  }
}
