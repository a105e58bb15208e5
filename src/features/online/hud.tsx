import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import type { View } from '../../core/view';
import type { RoomState } from '../../protocol/messages';
import type { Picture } from '../../shell/display/picture';
import { type Shell, useShell } from '../../shell/shell';
import { Tools } from '../../shell/views/tools';
import { IconButton } from '../../ui/buttons';
import { ConfirmScreen } from '../../ui/confirm';
import { Chip, faceMoodOf, MenuButton, TopBar } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import type { RoomSession, ShownFields } from './room-session';
import { Countdown, StatusCard, TurnChip } from './screens/indicators';
import { OutcomePanel, WaitingPanel } from './screens/panels';
import { PartnerCursors } from './screens/partner-cursor';
import { Players } from './screens/players';
import { type PaintedField, paintFlat, type RivalCursor, RivalField } from './screens/rival-field';
import { TeamBar } from './screens/team';

/** What changes with time alone. */
export interface TimedState {
  seconds: Signal<number>;
  /** Whole seconds until the game starts; 0 once it has. */
  countdown: Signal<number>;
  /** Since the room's last report. */
  ageSeconds: Signal<number>;
  isZoomed: Signal<boolean>;
}

export interface HudProps {
  session: RoomSession;
  timed: TimedState;
  onLeave: () => void;
}

export function askToResign({ screens }: Pick<Shell, 'screens'>, session: RoomSession): void {
  function resign(): void {
    session.send({ type: 'resign' });
    screens.close();
  }
  const kind = session.room.peek()?.kind ?? 'duel';
  screens.open(() => {
    const { body, ...labels } = words.value.match.resign;
    return <ConfirmScreen {...labels} body={body[kind]} onConfirm={resign} />;
  });
}

/** `offers` are what there is to do while waiting in a queue. */
export function OnlineHud({ session, timed, onLeave, offers }: HudProps & { offers: ComponentChildren }) {
  const room = session.room.value;
  const fields = session.fields.value;
  if (!room || !fields) return null;
  const status = session.status.value;
  return (
    <>
      {/* First, so that they pass under the buttons. */}
      {room.stage === 'playing' && session.cursors && (
        <PartnerCursors room={room} cursors={session.cursors} />
      )}
      <OnlineTopBar {...{ session, timed, onLeave, room, fields }}>
        {!room.turns && <Chip minor>{words.value.lobby.kinds[room.kind]}</Chip>}
        <Chip minor>{room.anyLevel ? words.value.lobby.anyLevel : words.value.levels[room.level]}</Chip>
        {room.turns && <TurnChip room={room} digsOutOfTurn={session.digsOutOfTurn?.value ?? 0} />}
      </OnlineTopBar>
      <Tools />
      {room.stage === 'waiting' ? (
        <WaitingPanel
          room={room}
          link={`${new URL('.', location.href).href}#join=${room.code}`}
          isReconnecting={status === 'reconnecting'}
          onCommand={(type) => session.send({ type })}
          onCancel={onLeave}
          offers={offers}
        />
      ) : room.kind === 'coop' ? (
        <TeamBar room={room} />
      ) : (
        <PlayersAndRivalField {...{ room, fields, timed }} />
      )}
      {room.stage === 'countdown' && <Countdown seconds={timed.countdown} />}
      <StatusCard
        room={room}
        isReconnecting={status === 'reconnecting'}
        ageSeconds={timed.ageSeconds}
        onLeave={onLeave}
      />
      {room.outcome && (
        <OutcomePanel
          room={room}
          outcome={room.outcome}
          isOpen={status === 'open'}
          onCommand={(type) => session.send({ type })}
          onLeave={onLeave}
        />
      )}
    </>
  );
}

export function OnlineTopBar({
  session,
  timed,
  onLeave,
  room,
  fields,
  children,
}: HudProps & { room: RoomState; fields: ShownFields; children: ComponentChildren }) {
  const shell = useShell();
  const text = words.value.match;
  const view = fields.own.value;
  const isVoid = room.outcome?.cause === 'void';
  return (
    <TopBar
      before={<MenuButton onClick={shell.openMenu} />}
      after={
        session.isLive ? (
          <IconButton icon="close" label={text.resign.confirm} onClick={() => askToResign(shell, session)} />
        ) : (
          <IconButton icon="close" label={text.leaveRoom} onClick={onLeave} />
        )
      }
      view={view}
      hidesClock={shell.settings.current.value.hideClock && !room.outcome}
      seconds={timed.seconds}
      mood={isVoid ? 'calm' : faceMoodOf(view.phase, shell.input.isPressing.value)}
    >
      {children}
    </TopBar>
  );
}

export function PlayersAndRivalField({
  room,
  fields,
  timed,
  cursor,
}: {
  room: RoomState;
  fields: ShownFields;
  cursor?: RivalCursor;
  timed: TimedState;
}) {
  const { picture, player, settings } = useShell();
  const paint = useCallback(
    (view: View, pen: CanvasRenderingContext2D) => paintRival(picture, view, pen),
    [picture],
  );
  const own = fields.own.value;
  const rival = fields.rival.value;
  return (
    <Players room={room} own={own} rival={rival} isWide={!timed.isZoomed.value}>
      <RivalField
        view={rival}
        paint={paint}
        cursor={cursor}
        inputs={[player.terrain.value, settings.graphics.value, picture.isLost.value]}
      />
    </Players>
  );
}

async function paintRival(
  picture: Picture,
  view: View,
  pen: CanvasRenderingContext2D,
): Promise<PaintedField> {
  const image = new ImageData(pen.canvas.width, pen.canvas.height);
  const painted = await picture.stage.peek()?.drawRivalField(view, image);
  if (!painted) return paintFlat(view, pen);
  const { data } = image;
  // The stage's colours are multiplied by their alpha, and a canvas takes them plain.
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = ((data[channel] as number) * 255) / alpha;
  }
  pen.putImageData(image, 0, 0);
  return painted;
}
