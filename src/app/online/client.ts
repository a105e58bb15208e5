import styles from '../../ui/online/online.css?inline';
import { offerTerrain } from './shop';
import type { OnlineClient } from './terms';
import { openLobby, resumeSeat } from './visit';

/** The root of the online client's file. */

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const client: OnlineClient = {
  open: (invitation) => void openLobby(invitation),
  resume: () => void resumeSeat(),
  buy: (terrain) => void offerTerrain(terrain),
};

export default client;
