import { openLobby, resumeSeat } from './lobby-flow';
import styles from './screens/online.css?inline';
import { offerTerrain } from './shop';
import type { OnlineClient } from './terms';

/** The root of the online client's file. */

// The content security policy allows no new <style>, so these join the page's own, wrapped into one rule.
const sheet = document.querySelector('style')?.sheet;
sheet?.insertRule(`@media all { ${styles} }`, sheet.cssRules.length);

const client: OnlineClient = {
  open: (invitation) => void openLobby(invitation),
  resume: () => void resumeSeat(),
  buy: (terrain) => void offerTerrain(terrain),
};

export default client;
