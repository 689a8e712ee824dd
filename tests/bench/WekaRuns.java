import java.io.BufferedReader;
import java.io.InputStreamReader;
import weka.classifiers.lazy.IBk;
import weka.classifiers.rules.JRip;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.Version;

/** Times Weka's JRip or IBk, with their defaults, on ARFF from the input. See weka.mjs for the contract. */
public class WekaRuns {
  /** The number of rules. */
  static double buildJRip(Instances table) throws Exception {
    JRip learner = new JRip();
    learner.buildClassifier(table);
    return learner.getRuleset().size();
  }

  /** The share of rows decided rightly. Row i is in fold i mod 10. */
  static double validateIBk(Instances table) throws Exception {
    int rows = table.numInstances();
    double right = 0;
    for (int fold = 0; fold < 10; fold++) {
      Instances training = new Instances(table, rows);
      for (int row = 0; row < rows; row++) {
        if (row % 10 != fold) training.add(table.instance(row));
      }
      IBk learner = new IBk();
      learner.buildClassifier(training);
      for (int row = fold; row < rows; row += 10) {
        Instance test = table.instance(row);
        if (learner.classifyInstance(test) == test.classValue()) right++;
      }
    }
    return right / rows;
  }

  public static void main(String[] args) throws Exception {
    if (args.length == 0) {
      System.out.println("Weka " + new Version() + " on Java " + System.getProperty("java.version"));
      return;
    }
    Instances table = new Instances(new BufferedReader(new InputStreamReader(System.in)));
    table.setClassIndex(table.numAttributes() - 1);
    long end = System.nanoTime() + (long) (1e9 * Double.parseDouble(args[1]));
    do {
      long start = System.nanoTime();
      double answer = args[0].equals("JRip") ? buildJRip(table) : validateIBk(table);
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.println(seconds + " " + answer);
    } while (System.nanoTime() < end);
  }
}
