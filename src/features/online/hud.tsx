import type { Signal } from '@preact/signals';
import type { View } from '../../core/view';
import type { RoomState } from '../../protocol/messages';
import { isPressing, openMenu } from '../../shell/controls';
import { camera, display, isPictureLost } from '../../shell/display/open-display';
import { terrain } from '../../shell/player';
import { closeScreen, openScreen } from '../../shell/screens';
import { look } from '../../shell/settings';
import { Tools } from '../../shell/views/tools';
import { IconButton } from '../../ui/buttons';
import { ConfirmScreen } from '../../ui/confirm';
import { Chip, MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import { home } from './account';
import type { Fields } from './fields';
import type { Sitting } from './room-connection';
import { OutcomePanel, WaitingPanel } from './screens/panels';
import { Players } from './screens/players';
import { paintFlat, RivalField } from './screens/rival-field';
import { Countdown, PartnerCursor, StatusCard, TurnChip } from './screens/signs';

/** What changes with time alone. */
export interface Beat {
  seconds: Signal<number>;
  /** Whole seconds until the game starts; 0 once it has. */
  countdown: Signal<number>;
  /** Since the room last spoke. */
  ageSeconds: Signal<number>;
  isZoomed: Signal<boolean>;
}

interface HudProps {
  sitting: Sitting;
  beat: Beat;
  onLeave: () => void;
}

export function askToResign(sitting: Sitting): void {
  function resign(): void {
    sitting.send({ type: 'resign' });
    closeScreen();
  }
  const kind = sitting.room.peek()?.kind ?? 'duel';
  openScreen(() => {
    const { body, ...labels } = words.value.room.resign;
    return <ConfirmScreen {...labels} body={body[kind]} onConfirm={resign} onClose={closeScreen} />;
  });
}

export function OnlineHud({ sitting, beat, onLeave }: HudProps) {
  const room = sitting.room.value;
  const fields = sitting.fields.value;
  if (!room || !fields) return null;
  const line = sitting.line.value;
  const partner = room.players[1 - room.you];
  return (
    <>
      <Dashboard {...{ sitting, beat, onLeave, room, fields }} />
      <Tools>{null}</Tools>
      {room.stage === 'waiting' ? (
        <WaitingPanel
          room={room}
          link={`${home.href}#join=${room.code}`}
          isMending={line === 'mending'}
          onCancel={onLeave}
        />
      ) : (
        <Standing {...{ room, fields, beat }} />
      )}
      {room.stage === 'countdown' && <Countdown seconds={beat.countdown} />}
      {room.kind === 'coop' &&
        room.stage === 'playing' &&
        partner &&
        !partner.isOut &&
        partner.awayMs === null && (
          <PartnerCursor
            nickname={partner.nickname}
            cell={sitting.partnerCell}
            locate={(cell) => camera.locate(cell)}
          />
        )}
      <StatusCard room={room} isMending={line === 'mending'} ageSeconds={beat.ageSeconds} onLeave={onLeave} />
      {room.outcome && (
        <OutcomePanel
          room={room}
          outcome={room.outcome}
          isOpen={line === 'open'}
          onRematch={() => sitting.send({ type: 'rematch' })}
          onLeave={onLeave}
        />
      )}
    </>
  );
}

function Dashboard({ sitting, beat, onLeave, room, fields }: HudProps & { room: RoomState; fields: Fields }) {
  const text = words.value.room;
  const view = fields.own.value;
  const isVoid = room.outcome?.cause === 'void';
  return (
    <TopBar
      before={<MenuButton onClick={openMenu} />}
      after={
        sitting.isLive ? (
          <IconButton icon="close" label={text.resign.confirm} onClick={() => askToResign(sitting)} />
        ) : (
          <IconButton icon="close" label={text.leaveRoom} onClick={onLeave} />
        )
      }
      minesLeft={view.minesLeft}
      seconds={beat.seconds}
      mood={isVoid ? 'calm' : moodOf(view.phase, isPressing.value)}
    >
      {!room.turns && <Chip>{words.value.lobby.kinds[room.kind]}</Chip>}
      <Chip>{words.value.levels[room.level]}</Chip>
      {room.turns && <TurnChip room={room} nudges={sitting.nudges.value} />}
    </TopBar>
  );
}

function Standing({ room, fields, beat }: { room: RoomState; fields: Fields; beat: Beat }) {
  const isDuel = room.kind === 'duel';
  const own = fields.own.value;
  const rival = isDuel ? fields.rival.value : own;
  return (
    <Players room={room} own={own} rival={rival} isWide={isDuel && !beat.isZoomed.value}>
      {isDuel && (
        <RivalField view={rival} paint={paint} inputs={[terrain.value, look.value, isPictureLost.value]} />
      )}
    </Players>
  );
}

async function paint(view: View, pen: CanvasRenderingContext2D): Promise<void> {
  const image = new ImageData(pen.canvas.width, pen.canvas.height);
  if (!(await display.stage.peek()?.drawIsland(view, image))) return paintFlat(view, pen);
  const { data } = image;
  // The stage's colours are multiplied by their alpha, and a canvas takes them plain.
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = ((data[channel] as number) * 255) / alpha;
  }
  pen.putImageData(image, 0, 0);
}
