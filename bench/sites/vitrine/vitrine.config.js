export default { title: 'Bench' };
