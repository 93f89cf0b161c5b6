export type {
  Bot,
  BotControls,
  BotEdit,
  BotEditReceipt,
  BotOptions,
  BotState,
  HeardLine,
  ObjectFields,
  SeenGhost,
  SeenObject,
  SeenPlayer,
  SeenVehicle,
  WalkOptions,
} from './bots/bot-types.ts';
export { joinBot } from './bots/join-bot.ts';
