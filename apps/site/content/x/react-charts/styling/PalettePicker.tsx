import * as React from 'react';
import TextField from '@mui/material/TextField';
import { BarChart } from '@mui/x-charts/BarChart';
import {
  rainbowSurgePalette,
  blueberryTwilightPalette,
  mangoFusionPalette,
  cheerfulFiestaPalette,
} from '@mui/x-charts/colorPalettes';
import { formatCompactUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

const palettes = {
  rainbowSurgePalette,
  blueberryTwilightPalette,
  mangoFusionPalette,
  cheerfulFiestaPalette,
};

type Name = keyof typeof palettes;

export default function PalettePicker() {
  const [name, setName] = React.useState<Name>('blueberryTwilightPalette');

  return (
    <div style={{ width: '100%' }}>
      <TextField
        select
        label="Palette"
        size="small"
        value={name}
        onChange={(event) => setName(event.target.value as Name)}
        slotProps={{ select: { native: true } }}
      >
        {Object.keys(palettes).map((key) => (
          <option key={key}>{key}</option>
        ))}
      </TextField>
      <BarChart
        aria-label="Revenue by channel"
        colors={palettes[name]}
        dataset={monthlySales.slice(0, 4)}
        series={channels.map(({ key, label }) => ({ dataKey: key, label }))}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        height={240}
      />
    </div>
  );
}
