/** What is played for each picture. Places are those of the default island. */
import { OWNER_KEY } from '../browser/product.ts';
import type { Tab } from '../browser/tab.ts';
import type { Studio } from './studio.ts';

export type Scene = (studio: Studio) => Promise<Tab>;

const DESKTOP = { viewport: { width: 1280, height: 640 }, deviceScaleFactor: 1.25 };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
const GROUND_M = 12;

/** Where each stands, and which way they face. */
const FRIENDS = [
  { name: 'Wren', avatar: 'fox', x: 2.1, z: -565.8, look: -2.6 },
  { name: 'Heron', avatar: 'wizard', x: -2.4, z: -565.2, look: 2.6 },
  { name: 'Finch', avatar: 'frog', x: 5.2, z: -563.5, look: -2.5 },
  { name: 'Swift', avatar: 'robot', x: -5.6, z: -563, look: 2.3 },
  { name: 'Tern', avatar: 'astronaut', x: 1.6, z: -559.5, look: 3.1 },
];

async function together(studio: Studio): Promise<Tab> {
  const tab = await studio.enter(DESKTOP, 'quality=high');
  const friends = await Promise.all(
    FRIENDS.map(async ({ name, avatar, x, z, look }) => {
      const friend = await studio.bot(name, avatar);
      await friend.walkTo([x - 1.2 * Math.sin(look), z - 1.2 * Math.cos(look)], { withinMetres: 0.4 });
      await friend.walkTo([x, z], { withinMetres: 0.4 });
      return friend;
    }),
  );
  await tab.drag(0, -22);
  await friends[0]?.say('Race you to the airfield!');
  friends[0]?.setControls({ wave: true });
  friends[1]?.setControls({ cheer: true });
  friends[2]?.setControls({ dance: true });
  await tab.frames(45);
  await tab.page.keyboard.down('KeyW');
  await tab.frames(14);
  return tab;
}

async function flying(studio: Studio): Promise<Tab> {
  await studio.startAt([58, GROUND_M, -531], Math.PI / 2);
  const tab = await studio.enter(DESKTOP, 'quality=high');
  const { keyboard } = tab.page;
  await keyboard.press('KeyE');
  await tab.until(({ me }) => me?.vehicle !== null);
  await keyboard.down('KeyW');
  await keyboard.down('Space');
  await tab.until(({ me }) => me !== null && me.position[1] > 70);
  await keyboard.up('Space');
  await keyboard.down('KeyD');
  await tab.until(({ me }) => me !== null && me.yaw < -1.25);
  return tab;
}

async function building(studio: Studio): Promise<Tab> {
  const tab = await studio.enter(DESKTOP, `quality=high&edit#key=${OWNER_KEY}`);
  await tab.page.mouse.move(640, 320);
  await tab.page.mouse.wheel(0, 600);
  await tab.frames(120);
  await tab.page.mouse.click(520, 70);
  await tab.frames(120);
  return tab;
}

async function phone(studio: Studio): Promise<Tab> {
  await studio.startAt([-1, GROUND_M, -555], 0);
  const tab = await studio.enter(PHONE, 'quality=medium');
  const { keyboard, touchscreen } = tab.page;
  await keyboard.press('KeyE');
  await tab.until(({ me }) => me?.vehicle !== null);
  await tab.frames(60);
  await touchscreen.tap(195, 300);
  await tab.until(({ me }) => me !== null && me.position[2] > -540);
  return tab;
}

export const SCENES = new Map<string, Scene>(Object.entries({ together, flying, building, phone }));
