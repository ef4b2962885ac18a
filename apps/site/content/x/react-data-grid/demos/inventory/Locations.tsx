import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { locationsOf, type Item } from './stock';

export function Locations({ item }: { item: Item }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
        gap: 2,
        p: 2,
        bgcolor: 'action.hover',
      }}
    >
      {locationsOf(item).map(({ name, units }) => (
        <div key={name}>
          <Typography variant="body2" gutterBottom>
            {name}: <strong>{units}</strong>
          </Typography>
          <LinearProgress
            aria-label={`Share of the stock in ${name}`}
            variant="determinate"
            value={(units / (item.stock || 1)) * 100}
          />
        </div>
      ))}
    </Box>
  );
}
