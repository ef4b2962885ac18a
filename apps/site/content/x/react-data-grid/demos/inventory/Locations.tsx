import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import {
  gridDimensionsSelector,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid-pro';
import { locationsOf, type Item } from './stock';

export function Locations({ item }: { item: Item }) {
  const apiRef = useGridApiContext();
  const { viewportInnerSize } = useGridSelector(apiRef, gridDimensionsSelector);

  return (
    <Box
      // A panel is as wide as all the columns. This fits the part that shows.
      style={{ width: viewportInnerSize.width }}
      sx={{
        position: 'sticky',
        left: 0,
        boxSizing: 'border-box',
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
