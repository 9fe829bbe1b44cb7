import * as v from 'valibot';
import { FileRefSchema } from '@core/protocol/calls';
import { EventSchema, type Host } from '@core/protocol/messages';
import { ReplySchema, type DesktopBridge } from '@core/protocol/transport';
import { dataError, fromFailure, toFailure } from '@core/runtime/errors';
import { quote } from '@core/runtime/wording';
import { createEventHub } from './event-hub';

function outputOf<Output>(schema: v.GenericSchema<unknown, Output>, answer: unknown): Output {
  const reply = v.parse(ReplySchema, answer);
  if (!reply.ok) throw fromFailure(reply.failure);
  return v.parse(schema, reply.output);
}

export function desktopHost(bridge: DesktopBridge<File>): Host<File> {
  const { emit, listen } = createEventHub();
  bridge.connect((event) => emit(v.parse(EventSchema, event)));

  return {
    kind: 'desktop',
    listen,
    async request(request) {
      try {
        return v.parse(ReplySchema, await bridge.request(request));
      } catch (error) {
        return { ok: false, failure: toFailure(error) };
      }
    },
    pickFile: async () => outputOf(v.nullable(FileRefSchema), await bridge.pickFile()),
    async addFile(file) {
      const answer = await bridge.addFile(file).catch(() => {
        throw dataError(`${quote(file.name)} could not be read.`);
      });
      return outputOf(FileRefSchema, answer);
    },
    // Plain copies, because a reactive proxy cannot cross to another process.
    saveFile: async ({ id, name }) => outputOf(v.boolean(), await bridge.saveFile({ id, name })),
    showState: ({ theme, enabled }) => bridge.showState({ theme, enabled: [...enabled] }),
  };
}
