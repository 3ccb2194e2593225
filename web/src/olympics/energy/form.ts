import type * as server from "../../net/schema";
import type { Sheet } from "../types";

export type Form = server.OlympicsEnergyForm;
export type EnergyPreview = server.OlympicsEnergyPreview;
export type Part = server.OlympicsFormPart;

export interface FieldsProps {
  form: Form;
  limits: EnergyPreview["limits"];
  sheet: Sheet | undefined;
  enter(fields: Partial<Form>): void;
}

/** Makes the `value` and `onChange` of a field from one key of the form. */
export function formBinder({ form, enter }: FieldsProps) {
  return <K extends keyof Form>(key: K) => ({
    value: form[key],
    onChange: (value: Form[K]) => enter({ [key]: value }),
  });
}
