import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { BarChart } from '@mui/x-charts/BarChart';
import { frFRLocalText } from '@mui/x-charts/locales';

export default function FrenchOverlays() {
  const [loading, setLoading] = React.useState(false);

  return (
    <div style={{ width: '100%' }}>
      <FormControlLabel
        label="Loading"
        control={
          <Switch
            checked={loading}
            onChange={(_event, checked) => setLoading(checked)}
          />
        }
      />
      <div lang="fr">
        <BarChart
          aria-label="Ventes"
          series={[]}
          loading={loading}
          localeText={{ ...frFRLocalText, noData: 'Aucune vente ce mois-ci' }}
          height={200}
        />
      </div>
    </div>
  );
}
