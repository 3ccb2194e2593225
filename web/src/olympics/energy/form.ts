export type {
  OlympicsEnergyForm as Form,
  OlympicsEnergyPreview as EnergyPreview,
  OlympicsFormPart as Part,
} from "../../net/schema";
