/** Where players connect. `?world=NAME` tells a cluster which node they need, before they have said anything. */
export const SOCKET_PATH = '/socket';

/** Where browsers that host are paired with their guests. */
export const PAIRING_PATH = '/pair';

/** The world that `/` leads to. */
export const MAIN_WORLD = 'main';
