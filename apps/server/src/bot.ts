export type { Bot, BotControls, BotOptions, BotState, SeenPlayer, SeenVehicle, WalkOptions } from './bots/bot-types.ts';
export { joinBot } from './bots/join-bot.ts';
