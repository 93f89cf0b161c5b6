import { distance } from './support/player.ts';
import { boardByTap, goToward, OPEN_SKY, steerFor } from './support/touch-travel.ts';
import { expect, test } from './support/world.ts';

const ALTITUDE_STEP_M = 1.8;
const SAFE_HEIGHT_M = 55;
/** From the plane's pad to the middle of the runway. */
const MIDFIELD_M = 130;

const own = ({ me, vehicles }) => vehicles.find(({ id }) => id === me.vehicle);
const height = (state) => own(state).position[1];
const pitch = (state) => -own(state).rotation[0];
const yaw = (state) => own(state).rotation[1];
const roll = (state) => own(state).rotation[2];

/** How far the player is to the left of the line that a vehicle was parked along. */
function leftOf({ position: [x, , z], rotation: [, heading] }) {
  return ({ me }) => (me.position[0] - x) * Math.cos(heading) - (me.position[2] - z) * Math.sin(heading);
}

const gauge = (player, label) => async () =>
  Number(await player.page.locator('.gauge', { hasText: label }).locator('strong').textContent());
const polls = (read) => expect.poll(read, { intervals: [50] });

/** The vehicle of that kind which is nearest to the player. */
async function nearest(player, kind) {
  await player.sees(({ vehicles }) => vehicles.map((vehicle) => vehicle.kind)).toContain(kind);
  const { me, vehicles } = await player.state();
  const byDistance = (a, b) => distance(a.position, me.position) - distance(b.position, me.position);
  return vehicles.filter((vehicle) => vehicle.kind === kind).sort(byDistance)[0];
}

async function expectOutBeside(player, { id }) {
  await player.sees(({ me }) => [me.vehicle, me.animation]).toEqual([null, 'idle']);
  const { me, vehicles } = await player.state();
  const left = vehicles.find((vehicle) => vehicle.id === id);
  expect(left.driver).toBeNull();
  expect(distance(left.position, me.position)).toBeLessThan(8);
  await expect(player.button('Exit')).toBeHidden();
}

/** On open ground, so that however late the next key or touch comes, there is nothing to run into. */
async function placeCar(world, leftM, aheadM) {
  const [x, y, z] = (await world.api('GET', '/api/worlds/main')).spawn.position;
  await world.api('POST', '/api/worlds/main/objects', { asset: 'car', position: [x + leftM, y, z + aheadM] });
}

const islandTest = test.extend({ serverOptions: { start: 'island' } });

islandTest('by touch alone: board a plane, take off, flick up and down, turn, land and get out', async ({ world }) => {
  test.slow();
  const bo = await world.join('Bo', { device: 'phone' });
  const { fingers } = bo;
  const [speed, altitude] = [gauge(bo, 'Speed'), gauge(bo, 'Altitude')];
  const plane = await nearest(bo, 'plane');
  const midfield = [plane.position[0] + MIDFIELD_M, 0, plane.position[2]];

  await test.step('run to the plane and tap it', async () => {
    await goToward(bo, plane.position, 14);
    await boardByTap(bo, plane);
  });

  await test.step('a tap takes off, and a held drag climbs', async () => {
    await fingers.tap(OPEN_SKY);
    await expect(bo.button('Throttle')).toHaveAttribute('aria-pressed', 'true');
    await polls(altitude).toBeGreaterThan(0);
    await fingers.press(OPEN_SKY);
    await fingers.moveBy(0, 60);
    await bo.sees(pitch).toBeCloseTo(0.28, 2);
    await bo.sees(height).toBeGreaterThan(SAFE_HEIGHT_M);
    await fingers.lift();
    await bo.sees((state) => Math.abs(pitch(state))).toBeLessThan(0.002);
  });

  await test.step('a flick down gains 1.8 m, and a flick up loses it', async () => {
    const [level] = await bo.settled((state) => [height(state)]);
    const gained = (state) => height(state) - level;
    await fingers.flick(OPEN_SKY, 70);
    await bo.sees(gained).toBeCloseTo(ALTITUDE_STEP_M, 1);
    expect(await bo.settled((state) => [gained(state)])).toEqual([expect.closeTo(ALTITUDE_STEP_M, 1)]);
    await fingers.flick(OPEN_SKY, -70);
    await bo.sees(gained).toBeCloseTo(0, 1);
    expect(await bo.settled((state) => [gained(state)])).toEqual([expect.closeTo(0, 1)]);
  });

  await test.step('a drag to the right banks right, at full speed', async () => {
    await fingers.press(OPEN_SKY);
    await fingers.moveBy(90, 0);
    await bo.sees(roll).toBeCloseTo(0.45, 1);
    await bo.sees(yaw).toBeLessThan(plane.rotation[1] - 0.5);
    expect(await speed()).toBeGreaterThan(200);
  });

  await test.step('fly back, brake with a second finger, land and get out', async () => {
    const brake = await bo.centreOf(bo.button('Brake and reverse'));
    await steerFor(bo, midfield, (position) => distance(position, midfield) < 220);
    await fingers.press(brake, 1);
    await steerFor(bo, midfield, async () => (await altitude()) === 0);
    await fingers.lift(1);
    await fingers.lift();
    await polls(speed).toBe(0);
    await fingers.tap(await bo.centreOf(bo.button('Exit')));
    await expectOutBeside(bo, plane);
  });
});

test('by touch alone: board a car, drive, turn, brake, reverse and get out', async ({ world }) => {
  await placeCar(world, 4, 12);
  const bo = await world.join('Bo', { device: 'phone' });
  const { fingers } = bo;
  const speed = gauge(bo, 'Speed');
  const car = await nearest(bo, 'car');
  await boardByTap(bo, car);
  expect(await speed()).toBe(0);
  const [brake, exit] = [await bo.centreOf(bo.button('Brake and reverse')), await bo.centreOf(bo.button('Exit'))];

  await fingers.tap(OPEN_SKY);
  await polls(speed).toBeGreaterThan(30);
  await fingers.press(OPEN_SKY);
  await fingers.moveBy(-100, 0);
  await bo.sees(leftOf(car)).toBeGreaterThan(5);
  expect(await speed()).toBeGreaterThan(30);

  await fingers.press(brake, 1);
  await fingers.lift();
  const backward = async () => {
    const before = await bo.me();
    await bo.frames(2);
    const { position } = await bo.me();
    const [x, z] = [position[0] - before.position[0], position[2] - before.position[2]];
    return -(x * Math.sin(before.yaw) + z * Math.cos(before.yaw));
  };
  await polls(backward).toBeGreaterThan(0.05);
  await fingers.lift(1);
  await polls(speed).toBe(0);
  await fingers.tap(exit);
  await expectOutBeside(bo, car);
});

test('by keys: ride with a driver, take the wheel, drive and get out, while the model is late', async ({ world }) => {
  await placeCar(world, 14, 0);
  const held = [];
  const ada = await world.join('Ada', {
    debug: true,
    prepare: (page) => page.route('**/vehicles-*.glb', (route) => held.push(route)),
  });
  const { keyboard } = ada.page;
  const car = await nearest(ada, 'car');
  const driver = await world.bot('Driver');
  const walk = driver.walkTo([car.position[0] - 5, car.position[2]]);
  await keyboard.down('KeyA');
  await expect(ada.page.getByRole('status')).toContainText('the car');
  await keyboard.up('KeyA');
  await walk;
  await driver.board(car.id);

  await expect(ada.page.getByRole('status')).toHaveText('E ride in the car');
  await keyboard.press('KeyE');
  await ada.sees(({ me }) => me.vehicle).toBe(car.id);
  const seated = await ada.state();
  expect(seated.players).toMatchObject([{ vehicle: car.id, visible: false, position: own(seated).position }]);
  await expect(ada.page.locator('.name-tag', { hasText: 'Driver' })).toBeVisible();

  driver.setControls({ exit: true });
  await expect(ada.button('Drive')).toBeVisible();
  await keyboard.press('KeyF');
  await ada.sees((state) => own(state).driver === state.me.id).toBe(true);
  await keyboard.down('KeyW');
  await polls(gauge(ada, 'Speed')).toBeGreaterThan(20);
  await keyboard.down('KeyA');
  await ada.sees(leftOf(car)).toBeGreaterThan(2);
  await keyboard.up('KeyW');
  await keyboard.up('KeyA');
  await keyboard.down('Space');
  await polls(gauge(ada, 'Speed')).toBe(0);
  await keyboard.up('Space');
  await keyboard.press('KeyE');
  await expectOutBeside(ada, car);

  expect(await ada.debugFigure('Stand-ins')()).toBeGreaterThanOrEqual(1);
  await Promise.all(held.map((route) => route.continue()));
  await polls(ada.debugFigure('Stand-ins')).toBe(0);
  await ada.seesOthers().toMatchObject([{ name: 'Driver', vehicle: null, visible: true }]);
  expect(driver.state().players).toMatchObject([{ name: 'Ada', vehicle: null, visible: true }]);
});
