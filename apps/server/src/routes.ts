/** Where players connect. */
export const SOCKET_PATH = '/socket';

/** The world that `/` leads to. */
export const MAIN_WORLD = 'main';
