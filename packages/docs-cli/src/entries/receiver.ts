export {
  createD1Store,
  createReceiver,
  type EventsRecord,
  type FeedbackRecord,
  type ReceiverOptions,
  type ReceiverStore,
  type StoredRecord,
} from '@vitrine/docs-receiver';
