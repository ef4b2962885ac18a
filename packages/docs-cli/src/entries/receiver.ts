export { createReceiver, type ReceiverOptions } from '../receiver/create-receiver.js';
export type {
  EventsRecord,
  FeedbackRecord,
  ReceiverStore,
  StoredRecord,
} from '../receiver/records.js';
