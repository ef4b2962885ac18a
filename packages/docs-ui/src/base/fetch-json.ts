const requests = new Map<string, Promise<unknown>>();

/** Fetches one of the site's content-addressed files once. A failure is forgotten, to be tried again. */
export function fetchJson<Data>(url: string): Promise<Data> {
  let request = requests.get(url);
  if (!request) {
    request = fetch(url).then((response) => {
      if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
      return response.json();
    });
    request.catch(() => requests.delete(url));
    requests.set(url, request);
  }
  return request as Promise<Data>;
}
