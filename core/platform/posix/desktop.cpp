#include "core/platform/desktop.h"

#include "core/platform/childprocess.h"

#include <QTextStream>

namespace patchbay {

namespace {

constexpr auto activationTokenVariable = "XDG_ACTIVATION_TOKEN";

/// A shell that exits with the program's code, and that can be killed without the program once it has printed a line.
class ProgramHelper final : public ChildProcess
{
public:
    ProgramHelper(const QStringList &words, const Variables &environment, QObject *parent)
        : ChildProcess(nullptr, parent)
    {
        ProcessSpec spec = shellCommand(R"sh((echo; exec "$@" >/dev/null); exit $?)sh", environment);
        spec.arguments << "sh" << words;
        spec.isolation = ProcessSpec::Isolation::Group;
        setStandardInputFile(nullDevice());
        setStandardErrorFile(nullDevice());
        launch(spec);
    }

    ~ProgramHelper() override
    {
        disconnect();
        if (bytesAvailable() == 0)
            waitForReadyRead(1000);
    }
};

} // namespace

QStringList displayNames(const Variables &variables)
{
    return {variables.value("DISPLAY"), variables.value("WAYLAND_DISPLAY")};
}

QByteArray yieldFocus(const Variables &variables)
{
    return variables.value(activationTokenVariable).toUtf8();
}

void takeFocusWith(const QByteArray &token)
{
    if (!token.isEmpty())
        qputenv(activationTokenVariable, token);
}

void watchDarkMode(QObject *, const std::function<void(bool)> &) {}

void reportStartFailure(const QString &text)
{
    QTextStream(stderr) << text << '\n';
}

QString defaultOpener()
{
    return "xdg-open";
}

void startForUser(const QStringList &words, const Variables &environment, QObject *context,
                  std::function<void(int)> done)
{
    auto *helper = new ProgramHelper(words, environment, context);
    QObject::connect(helper, &QProcess::finished, context, std::move(done));
    QObject::connect(helper, &QProcess::finished, helper, &QObject::deleteLater);
}

} // namespace patchbay
