import type { VehicleView } from '@wingyard/game';
import { Group } from 'three';
import type { ModelLibrary } from './model-library.ts';
import { VehicleFigure } from './vehicle-figure.ts';

/** Keeps one figure for each vehicle in view, from its current state alone. */
export class Fleet {
  readonly root = new Group();
  readonly figures = new Map<number, VehicleFigure>();
  private readonly library: ModelLibrary;

  constructor(library: ModelLibrary) {
    this.library = library;
  }

  update(vehicles: ReadonlyMap<number, VehicleView>, dt: number): void {
    for (const figure of this.figures.values()) {
      if (vehicles.get(figure.id)?.kind === figure.kind) continue;
      figure.root.removeFromParent();
      this.figures.delete(figure.id);
    }
    for (const vehicle of vehicles.values()) {
      const figure = this.figures.get(vehicle.id) ?? this.add(vehicle);
      figure.show(vehicle, this.library.vehicle(vehicle.kind), dt);
    }
  }

  clear(): void {
    this.root.clear();
    this.figures.clear();
  }

  private add(vehicle: VehicleView): VehicleFigure {
    const figure = new VehicleFigure(vehicle);
    this.figures.set(vehicle.id, figure);
    this.root.add(figure.root);
    return figure;
  }
}
