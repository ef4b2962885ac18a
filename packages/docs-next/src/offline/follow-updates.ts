import type { WorkerMessage } from './types.js';

const FOCUS_CHECK_MS = 100;
const ANSWER_TIMEOUT_MS = 3000;

function askDeploy(worker: ServiceWorker): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type: 'get-deploy' } satisfies WorkerMessage, [port2]);
    setTimeout(resolve, ANSWER_TIMEOUT_MS);
  });
}

/** When a new worker has taken over, reloads the page once the reader is looking at it. */
export function reloadOnUpdate(deploy: string): void {
  const container = navigator.serviceWorker;
  let controller = container.controller;
  const firstDeploy = controller && askDeploy(controller);
  let focusCheck: ReturnType<typeof setInterval> | undefined;

  container.addEventListener('controllerchange', async () => {
    const previous = controller;
    controller = container.controller;
    if (!previous || !controller || previous.scriptURL !== controller.scriptURL) return;
    // A page that came from the new deploy, ahead of its worker, has just had its one load.
    const [before, now] = await Promise.all([firstDeploy, askDeploy(controller)]);
    if (firstDeploy && before !== deploy && now === deploy) return;

    focusCheck ??= setInterval(() => {
      if (!document.hasFocus()) return;
      clearInterval(focusCheck);
      location.reload();
    }, FOCUS_CHECK_MS);
  });
}

/** Lets each new worker take over. */
export function promoteUpdates(registration: ServiceWorkerRegistration): void {
  function promote() {
    registration.waiting?.postMessage({ type: 'skip-waiting' } satisfies WorkerMessage);
  }
  const watchInstall = () => registration.installing?.addEventListener('statechange', promote);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  promote();
}
