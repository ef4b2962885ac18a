export { generateStaticParams, GET } from '../mount/not-found-route.js';
